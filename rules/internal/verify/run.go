package verify

import (
	"cmp"
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// A Run holds what the caller asks of every sample in one verification. It
// travels in the context, so that no family has to pass it on.
type Run struct {
	Games int // in each sample; 0 leaves that to the sample
	// Progress, if set, hears how many of a sample's games have been played.
	Progress func(claim game.Claim, played, games int)
}

type runKey struct{}

// In returns a context that carries the run.
func (r Run) In(ctx context.Context) context.Context { return context.WithValue(ctx, runKey{}, r) }

func runOf(ctx context.Context) Run {
	r, _ := ctx.Value(runKey{}).(Run)
	return r
}

func (r Run) size(usual int) int { return cmp.Or(r.Games, usual) }

func (r Run) report(claim game.Claim, played, games int) {
	if r.Progress != nil {
		r.Progress(claim, played, games)
	}
}
