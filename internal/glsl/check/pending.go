package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// RelaxedVulkan configures GL_EXT_vulkan_glsl_relaxed.
type RelaxedVulkan struct{}

type precisionDefaults struct{}
type declarations struct{ precisions precisionDefaults }

func (c *checker) beginDeclarations() {
	c.errorf(source.Span{}, diag.Unsupported, "GLSL declarations are not checked yet")
}
func (c *checker) applyPragmas(uint32)                                        {}
func (c *checker) finishDeclarations()                                        {}
func (c *checker) declaration(syntax.Decl)                                    {}
func (c *checker) sizeArrayed(*ir.Variable)                                   {}
func (c *checker) typeOf(*syntax.TypeSpec) ir.Type                            { return ir.Type{} }
func (c *checker) damaged(*ir.Struct) bool                                    { return false }
func (c *checker) checkName(syntax.Ident)                                     {}
func (c *checker) result(*syntax.FuncDecl) (t ir.Type, q ir.Qualifiers)       { return }
func (c *checker) parameter(*syntax.Param) *ir.Variable                       { return new(ir.Variable) }
func (c *checker) conditionVariable(*syntax.VarDecl) (*ir.Variable, *ir.Expr) { return nil, nil }
