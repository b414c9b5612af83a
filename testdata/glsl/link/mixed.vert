#version 450
// flags: -l mixed.frag
void main() {} // error IncompatibleUnits "ESSL cannot be linked"
