package diag

// BadEntryPoint is an HLSL entry point whose attributes, parameters or semantics do not suit its stage.
const BadEntryPoint Code = "BadEntryPoint"
