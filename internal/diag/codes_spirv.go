package diag

// Unresolved is a resource, texel offset or interpolant that SPIR-V needs to be known at compile time, and that is not.
const Unresolved Code = "Unresolved"
