use pack::{Effort, pack, unpack};

fn assert_round_trip(text: &str) -> [usize; 2] {
    let module = wat::parse_str(text).unwrap();
    assert_eq!(unpack(&pack(&module, Effort::Quick).unwrap()), module);
    let packed = pack(&module, Effort::Full).unwrap();
    assert_eq!(unpack(&packed), module);
    [module.len(), packed.len()]
}

#[test]
fn a_module_without_code_comes_back() {
    assert_round_trip("(module)");
    assert_round_trip(r#"(module (memory 1) (data (i32.const 8) "heads"))"#);
}

#[test]
fn every_kind_of_operand_comes_back() {
    assert_round_trip(
        r#"(module (memory 1) (global (mut i32) (i32.const 0)) (table 1 funcref) (func)
            (func (param i32) (local i32 i32 f64)
                global.get 0 i32.const 160 i32.sub local.tee 2 global.set 0
                block block local.get 0 br_table 0 1 0 end local.get 1 br_if 0 end
                local.get 2 i32.const -64 i32.store offset=128
                local.get 2 i32.const 1048576 i32.store offset=132
                local.get 2 i64.const -9000000000 i64.store offset=124
                local.get 2 local.get 0 v128.load offset=3 v128.store
                local.get 0 v128.const f64x2 1 2 v128.load64_lane offset=300 1 drop
                f64.const 0.1 local.set 3 i32.const 0 local.set 2
                call 0 i32.const 1 call_indirect)
            (data (i32.const 8) "tails"))"#,
    );
}

#[test]
fn more_forms_than_have_numbers_come_back_and_smaller() {
    let mut state = 1_u64;
    let mut below = |limit: u64| {
        state = state * 48_271 % 2_147_483_647;
        state % limit
    };
    let mut functions = String::new();
    for _ in 0..40 {
        functions += &format!("(func (local {})", "i32 ".repeat(300));
        for _ in 0..200 {
            let (from, to, offset) = (below(300).min(below(300)), below(5), 4 * below(40));
            functions += &match below(3) {
                0 => format!(" local.get {from} i32.load offset={offset} local.set {to}"),
                1 => format!(" local.get {to} i32.load offset={offset} local.tee {from} drop"),
                _ => format!(" local.get {from} call_indirect {} global.get {} drop", below(100), below(200)),
            };
        }
        functions += ")";
    }
    let [whole, packed] = assert_round_trip(&format!("(module (memory 1) {functions})"));
    assert!(packed < whole / 2);
}

#[test]
fn what_is_not_wasm_is_refused() {
    assert!(pack(b"area,price", Effort::Quick).is_err());
}
