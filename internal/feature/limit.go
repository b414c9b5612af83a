package feature

import "slices"

// Limit is one resource limit of the implementation that a shader is checked against. The constants are in the order
// of a configuration file. Those that are switches, such as WhileLoops, have the value 0 or 1.
type Limit uint8

// LookupLimit returns the limit with the name that configuration files use, such as "MaxDrawBuffers".
func LookupLimit(name string) (Limit, bool) {
	i := slices.Index(limitNames[:], name)
	return Limit(i), i >= 0
}

// String returns the name that configuration files use.
func (l Limit) String() string { return limitNames[l] }

// Limits has a value for every limit. A nil *Limits stands for the defaults.
type Limits [LimitCount]int32

// DefaultLimits returns the limits that apply without a configuration file.
func DefaultLimits() Limits { return defaultLimits }

// Get returns the value of a limit.
func (l *Limits) Get(limit Limit) int {
	if l == nil {
		return int(defaultLimits[limit])
	}
	return int(l[limit])
}
