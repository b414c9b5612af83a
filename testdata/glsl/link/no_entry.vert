#version 450
void helper() {} // error MissingEntryPoint
