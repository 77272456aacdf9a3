use rand::{
    TryRng,
    rngs::{SysError, SysRng},
};

/// A seed from the operating system, of at most ten digits so that it can be read aloud.
pub(crate) fn fresh_seed() -> Result<u64, SysError> {
    SysRng.try_next_u32().map(u64::from)
}
