//! `mazediff repair`, and `mazediff test --repair`.

mod awkward;
mod design;
mod planting;
mod slips;
