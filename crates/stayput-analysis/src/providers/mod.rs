//! What is known about providers' resource types.
