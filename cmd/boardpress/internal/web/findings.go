package web

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A finding is every like verdict on one claim, in plain words.
type finding struct {
	Grade    rules.Grade
	Caution  bool
	Sentence string
	Evidence string
	Details  []string

	claim rules.Claim
}

// Warns reports whether players should know of the finding.
func (f finding) Warns() bool { return f.Caution || f.Grade == rules.Refuted }

// findings gathers a report by claim and grade: first what is refuted, and then the cautions.
func (p page) findings(report rules.Report) []finding {
	var all []finding
	for _, f := range report.Findings {
		i := slices.IndexFunc(all, func(g finding) bool { return g.claim == f.Claim && g.Grade == f.Grade && g.Caution == f.Caution })
		if i < 0 {
			i, all = len(all), append(all, finding{Grade: f.Grade, Caution: f.Caution, Sentence: p.Tell(headline(f)), claim: f.Claim})
			if f.Grade != rules.Refuted {
				all[i].Evidence = p.Say("grade." + string(f.Grade))
			}
		}
		if detail := p.Tell(f.Reason()); !slices.Contains(all[i].Details, detail) {
			all[i].Details = append(all[i].Details, detail)
		}
	}
	slices.SortStableFunc(all, func(a, b finding) int { return cmp.Compare(b.gravity(), a.gravity()) })
	return all
}

func (f finding) gravity() int {
	switch {
	case f.Grade == rules.Refuted:
		return 2
	case f.Caution:
		return 1
	}
	return 0
}

// headline says in a sentence what a finding means.
func headline(f rules.Finding) msg.Message {
	sentence := func(outcome string) msg.Message {
		if id := "claim." + string(f.Claim) + "." + outcome; msg.Has(id) {
			return msg.New(id)
		}
		return msg.New("claim.other." + outcome)
	}
	switch {
	case f.Grade == rules.Refuted:
		return sentence("fails")
	case f.Caution:
		return sentence("caution")
	case f.Grade == rules.Unknown:
		return msg.New("claim.unconfirmed", sentence("holds"))
	}
	return sentence("holds")
}
