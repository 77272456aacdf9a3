pub mod dice;
pub mod sim;
pub mod stats;
