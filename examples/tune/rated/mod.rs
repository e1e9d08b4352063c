//! Fits the rated opponent to games that people played.

pub mod book;
pub mod fit;
pub mod games;
mod logit;
