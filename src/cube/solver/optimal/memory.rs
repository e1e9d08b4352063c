//! Zeroed words for a table, which threads can fill together.

use std::sync::atomic::AtomicU64;

/// Mapped, so that it can ask for large pages: with small ones, most of a look-up's time goes into
/// translating its address.
#[cfg(not(target_arch = "wasm32"))]
pub struct Words(memmap2::MmapMut);

#[cfg(not(target_arch = "wasm32"))]
impl Words {
    pub fn zeroed(count: usize) -> Option<Self> {
        let map = memmap2::MmapMut::map_anon(count.checked_mul(size_of::<u64>())?).ok()?;
        // Only a hint, which a system may refuse.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map))
    }

    pub fn read(&self) -> &[u64] {
        zerocopy::FromBytes::ref_from_bytes(&self.0).unwrap_or_default()
    }

    pub fn write(&mut self) -> &mut [u64] {
        zerocopy::FromBytes::mut_from_bytes(&mut self.0).unwrap_or_default()
    }
}

#[cfg(target_arch = "wasm32")]
pub struct Words(Vec<u64>);

#[cfg(target_arch = "wasm32")]
impl Words {
    pub fn zeroed(count: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(count).ok()?;
        words.resize(count, 0);
        Some(Self(words))
    }

    pub fn read(&self) -> &[u64] {
        &self.0
    }

    pub fn write(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl Words {
    pub fn shared(&mut self) -> &[AtomicU64] {
        let words: &mut [AtomicU64] = zerocopy::transmute_mut!(self.write());
        words
    }
}
