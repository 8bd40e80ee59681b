package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func TestCautionsStandOutAndAreCounted(t *testing.T) {
	fine := rules.Finding{Claim: rules.Structure, Grade: rules.Proved, Detail: "whole"}
	lopsided := rules.Finding{Claim: rules.Balance, Grade: rules.Sampled, Detail: "red wins 97%", Caution: true}
	reports := []rules.Report{
		{Game: "mill", Rules: "source", Players: 2, Playable: true, Findings: []rules.Finding{fine}},
		{Game: "siege", Rules: "source", Players: 2, Playable: true, Findings: []rules.Finding{fine, lopsided}},
	}
	var text strings.Builder
	out := &stream{to: &text, lang: msg.English}
	for _, r := range reports {
		printReport(out, r)
	}
	tally(out, reports)
	assert.Equal(t, `mill (source rules, for 2): playable
  proved     structure: whole
siege (source rules, for 2): playable
  proved     structure: whole
  sampled    balance: CAUTION: red wins 97%
  1 caution: players should know of it.
2 games. Claims: 2 proved, 1 sampled.
1 caution, in siege.
`, text.String())
	assert.NoError(t, verdict(reports...))
}
