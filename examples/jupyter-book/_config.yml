title: Course notes
only_build_toc_files: true
