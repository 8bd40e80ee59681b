package verify

import (
	"cmp"
	"context"
)

// A Run holds what the caller asks of every sample in one verification. It
// travels in the context, so that no family has to pass it on.
type Run struct {
	Games int // in each sample; 0 leaves that to the sample
	// Progress, if set, hears how many of the games that are planned have been played.
	Progress func(played, planned int)
}

type runKey struct{}

// In returns a context that carries the run.
func (r Run) In(ctx context.Context) context.Context { return context.WithValue(ctx, runKey{}, r) }

// RunOf returns the run that a context carries.
func RunOf(ctx context.Context) Run {
	r, _ := ctx.Value(runKey{}).(Run)
	return r
}

func (r Run) size(usual int) int { return cmp.Or(r.Games, usual) }

func (r Run) report(played, planned int) {
	if r.Progress != nil {
		r.Progress(played, planned)
	}
}

// part returns a context for a sample that is a part of the whole: it comes after
// so many games, of so many planned.
func part(ctx context.Context, after, planned int) context.Context {
	whole := RunOf(ctx)
	return Run{whole.Games, func(played, _ int) { whole.report(after+played, planned) }}.In(ctx)
}
