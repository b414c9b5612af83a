// Package ir is the typed tree that both front ends produce and that the linker, reflection and code generation read.
//
// A checker makes a [Unit] with a [Builder], which folds constants as it goes. Conversions are explicit, so the
// operands of a node have exactly the types that its [Op] asks for. A checked unit is immutable: the linker gathers
// the units of a stage into a [Program] that holds copies of their globals, and only those copies are given sizes,
// locations and bindings.
//
// Types carry no qualifiers and no layout; variables and members do.
package ir
