//! Chapter 6.

use crate::every_figure::assert_sound;
use crate::reader::{assert_near, open};

#[test]
fn descent_converges_only_below_two_over_the_curvature() {
    for curvature in [1.0, 4.0, 10.0] {
        let at =
            |share: f64| open("descent", &format!("curvature={curvature}&rate={}&epochs=200", share * 2.0 / curvature));
        assert!(at(0.97).readout("objective") < 1e-6 && at(0.97).view().notices.is_empty());
        assert!(at(1.0).is_told("not below ⟦2/c⟧"));
        assert!(at(1.03).is_told("diverged"));
    }
}

#[test]
fn each_preset_does_what_it_says() {
    let mut reader = open("descent", "");
    assert!(reader.press("Too slow").readout("objective") > 1.0 && reader.readout("factor") > 0.9);
    assert!(reader.press("About right").readout("objective") < 1e-3 && reader.readout("factor") == 0.0);
    assert!(reader.press("Oscillating").readout("objective") < 0.1 && reader.readout("factor") < -0.8);
    assert!(reader.press("Divergent").is_told("ends higher"));
    assert!(reader.press("Rescued").readout("objective") < 1e-3 && reader.0.settings().number("rate") > 0.5);
}

#[test]
fn a_step_is_the_rate_times_the_gradient() {
    assert_eq!(open("descent", "rate=0.125").seek(1).view().parameters, [-1.0, 2.1875]);
}

#[test]
fn curvature_saves_steps_but_each_costs_more() {
    for surface in ["logistic", "linear", "ravine"] {
        let mut reader = open("optimizers", &format!("surface={surface}&epochs=1000"));
        let arrivals = ["newton", "bfgs", "momentum", "sgd"].map(|name| reader.readout(&format!("{name}Arrival")));
        let [newton, bfgs, momentum, sgd] = arrivals;
        assert!(newton < momentum && bfgs < momentum && momentum < sgd, "{surface}: {arrivals:?}");
        reader.set("compare", "work");
        assert!(reader.readout("newtonArrival") >= 3.0 * newton);
        assert_eq!(reader.readout("sgdArrival"), sgd);
    }
    assert_eq!(open("optimizers", "surface=linear").readout("newtonArrival"), 1.0);
}

#[test]
fn one_optimizer_diverges_while_the_others_race_on() {
    for view in ["map", "3d"] {
        let mut reader = open("optimizers", &format!("surface=linear&rate=0.4&view={view}"));
        assert!(reader.is_told("SGD diverged") && reader.view().notices.len() == 1);
        assert_near(reader.readout("momentumLoss"), reader.readout("least"), 1e-6);
        assert_sound(&mut reader.0, view);
    }
}

#[test]
fn a_start_on_the_ridge_leads_every_optimizer_to_the_saddle() {
    assert_near(open("optimizers", "surface=saddle&init=-1.7 0").readout("objective"), 0.25, 1e-9);
    assert_near(open("optimizers", "surface=saddle").readout("objective"), 0.0, 1e-9);
}

#[test]
fn the_races_take_awkward_tables() {
    let long: String = (0..5000).map(|row| format!("{},{}\n", row * 1000, u8::from(row % 7 < row / 800))).collect();
    for (rows, told) in
        [("1,0\n2,0\n3,1\n4,1\n", "no minimum"), (&long, "drawn at random"), ("1,0\n1,1\n", ""), ("1,1\n", "")]
    {
        for name in ["optimizers", "batches"] {
            let mut reader = open(name, "");
            reader.0.load(format!("x,y\n{rows}").into()).unwrap();
            assert_sound(&mut reader.0, name);
            assert!(name == "batches" || told.is_empty() || reader.is_told(told), "{told}");
        }
    }
}

#[test]
fn a_long_table_keeps_both_of_its_alternating_classes() {
    let rows: String = (0..6000).map(|row| format!("{},{}\n", row % 7, row % 2)).collect();
    let mut reader = open("optimizers", "");
    reader.0.load(format!("x,y\n{rows}").into()).unwrap();
    reader.settle();
    assert_near(reader.readout("least"), std::f64::consts::LN_2, 0.01);
}

#[test]
fn the_cloud_shrinks_as_the_root_of_the_batch_size() {
    let spread = |batch: usize| open("batches", &format!("batch={batch}")).readout("spread");
    assert_near(spread(8) / spread(32), 2.0 * (248.0_f64 / 224.0).sqrt(), 0.35);
    assert_eq!(spread(256), 0.0);
}

#[test]
fn a_mini_batch_gets_further_on_the_same_rows() {
    let mut reader = open("batches", "compare=rows&batch=16");
    let least = reader.seek(16).readout("least");
    assert!(reader.readout("objective") - least < (reader.readout("fullLoss") - least) / 10.0);
    reader.set("batch", 256.0);
    assert_near(reader.readout("objective"), reader.readout("fullLoss"), 1e-12);
}

#[test]
fn single_rows_diverge_first() {
    let reader = open("batches", "compare=rows&rate=0.7&batch=128");
    assert!(reader.is_told("“One row” diverged") && !reader.is_told("All rows"));
}
