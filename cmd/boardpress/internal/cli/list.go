package cli

import (
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A listing is one product in the JSON of list.
type listing struct {
	ID         string           `json:"id"`
	Kind       string           `json:"kind"`
	Title      rules.Text       `json:"title"`
	Players    []int            `json:"players"`
	Provenance rules.Provenance `json:"provenance"`
	Family     rules.Family     `json:"family,omitempty"`
	Rules      []rules.RuleSet  `json:"rules,omitempty"`
}

func (t *terminal) listCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: t.T("help.list"), Args: noArgs}
	asJSON := t.addJSONFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if *asJSON {
			return writeJSON(t.out, listings())
		}
		table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
		rows := &stream{to: table, lang: t.out.lang}
		rows.Say("cli.list.heading")
		for _, p := range generators.Products() {
			players, provenance := "", msg.New("cli.list.component")
			if p.Game != nil {
				players, provenance = p.Game.PlayerCounts(), msg.Named("cli.provenance.", p.Game.Provenance)
			}
			rows.Say("cli.list.row", msg.Raw(p.ID), p.Title.Message(), msg.Raw(p.Title.RU), msg.Raw(players), provenance)
		}
		return table.Flush()
	}
	return cmd
}

func listings() (all []listing) {
	for _, p := range generators.Products() {
		l := listing{ID: p.ID, Kind: "component", Title: p.Title, Players: []int{}}
		if g := p.Game; g != nil {
			l.Kind, l.Players, l.Provenance, l.Family, l.Rules = "game", g.Players, g.Provenance, g.Family, g.RuleSets
		}
		all = append(all, l)
	}
	return all
}
