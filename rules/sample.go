package rules

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

var sampleParam = Param{
	Name: "sample", Kind: IntParam, Min: 1, Max: 10_000, Topic: PlayTopic, only: VerifyCommand,
	Label: msg.T("sample.option.label"),
	Help:  msg.T("sample.option.help"),
}

// samples reports whether the game's verification plays samples.
func (g Game) samples() bool { return g.Family != Puzzles && !g.unsampled }

// WithProgress returns a context in which [Setup.Verify] tells report how far its
// samples have got, as games played out of those planned. A sample may stop
// short of its plan, and then the count leaps.
func WithProgress(ctx context.Context, report func(played, planned int)) context.Context {
	run := verify.RunOf(ctx)
	run.Progress = report
	return run.In(ctx)
}

// sampling returns a context in which each sample has the size that was asked for.
func (s *Setup) sampling(ctx context.Context) context.Context {
	run := verify.RunOf(ctx)
	run.Games = s.sample
	return run.In(ctx)
}
