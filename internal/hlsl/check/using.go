package check

import (
	"slices"

	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/sorting"
)

// A scope may use thousands of namespaces. A name is then sought only in those that declare it, which are
// listed for each name, and in those that use others in turn.

// usingIndex is what a scope knows of the namespaces that using directives name in it.
type usingIndex struct {
	order  map[*scope]int // of each in [scope.used]
	relays []*scope       // those that use others
}

// use makes the names of a namespace visible in s.
func (s *scope) use(namespace *scope) {
	if s.uses(namespace) {
		return
	}
	if s.using == nil {
		s.using = &usingIndex{order: make(map[*scope]int)}
		for _, user := range s.users {
			user.relays = append(user.relays, s)
		}
	}
	s.using.order[namespace], s.used = len(s.used), append(s.used, namespace)
	if namespace.using != nil {
		s.using.relays = append(s.using.relays, namespace)
	} else {
		namespace.users = append(namespace.users, s.using)
	}
}

// uses reports whether a using directive in s names a namespace.
func (s *scope) uses(namespace *scope) bool {
	if s.using == nil {
		return false
	}
	_, used := s.using.order[namespace]
	return used
}

// usedFor returns the scopes that s uses, in order, perhaps less some in which a name cannot be found.
func (c *checker) usedFor(s *scope, name preprocess.Name) []*scope {
	if len(s.used) <= longestLinearScope || s.kind == memberScope {
		return s.used
	}
	homes := c.homes[name]
	if len(homes)+len(s.using.relays) >= len(s.used) {
		return s.used
	}
	likely := slices.Clone(s.using.relays)
	for _, home := range homes {
		if s.uses(home) {
			likely = append(likely, home)
		}
	}
	sorting.Stable(likely, func(a, b *scope) int { return s.using.order[a] - s.using.order[b] })
	return likely
}
