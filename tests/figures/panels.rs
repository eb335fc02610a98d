//! The pieces that figures share.
