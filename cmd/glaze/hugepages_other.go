//go:build !linux

package main

func adviseNextHugePage() {}

func adviseHugeHeap() {}
