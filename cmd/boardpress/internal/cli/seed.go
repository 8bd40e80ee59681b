package cli

import (
	"slices"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// noteSeed shows the seed among some settings, so that the run can be repeated.
func (t *terminal) noteSeed(used []rules.Setting) {
	if seed, ok := seedOf(used); ok {
		t.notes.Say("cli.seed", msg.Raw(seed))
	}
}

func seedOf(used []rules.Setting) (string, bool) {
	i := slices.IndexFunc(used, func(s rules.Setting) bool { return s.Name == rules.Seed().Name })
	if i < 0 {
		return "", false
	}
	return used[i].Value, true
}

// usualSeed is the seed of the cards and scrambles that verify checks, so that
// a report is the same every time.
const usualSeed = "1"

// repeatable adds the usual seed, unless there is one or a board is to be invented.
func repeatable(given []rules.Setting) []rules.Setting {
	if slices.ContainsFunc(given, func(s rules.Setting) bool { return s.Name == rules.Seed().Name || s.Name == "invent" }) {
		return given
	}
	return append(given, rules.Set(rules.Seed().Name, usualSeed))
}
