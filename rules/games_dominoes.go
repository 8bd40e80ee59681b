package rules

import (
	"github.com/boardpress/boardpress/rules/internal/domino"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

var endsParam = Param{
	Name: "ends", Kind: ChoiceParam, Default: "2", Topic: PlayTopic, Common: true,
	Label:   msg.T("play.ends.label"),
	Help:    msg.T("play.ends.help"),
	Choices: []Choice{{Value: "2"}, {Value: "4"}},
}

func dominoSetup(v domino.Variant) func(options) (game.Spec, error) {
	return func(o options) (game.Spec, error) { return domino.New(v, o.players), nil }
}

var dominoGames = []Game{{
	ID: "dominoes", Title: msg.T("games.title.dominoes"), Aliases: []string{"Domino", "Draw dominoes"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	playersNote: msg.New("games.players.dominoes"),
	setup:       dominoSetup(domino.Draw()),
}, {
	ID: "domino-goat", Title: msg.T("games.title.domino-goat"), Aliases: []string{"Kozel", "Kozyol", "Доминошный козёл"},
	Family: Dominoes, Provenance: Described, Players: []int{4},
	playersNote: msg.New("games.players.domino-goat"),
	setup:       dominoSetup(domino.Goat()),
}, {
	ID: "domino-blitz", Title: msg.T("games.title.domino-blitz"),
	Family: Dominoes, Provenance: Described, Players: []int{4, 5, 6, 7, 8},
	playersNote: msg.New("games.players.domino-blitz"),
	setup:       dominoSetup(domino.Blitz()),
}, {
	ID: "domino-bergen", Title: msg.T("games.title.domino-bergen"),
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	setup: dominoSetup(domino.Bergen()),
}, {
	ID: "domino-sevastopol", Title: msg.T("games.title.domino-sevastopol"), Aliases: []string{"Sebastopol", "Севастополь"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	setup: dominoSetup(domino.Sevastopol()),
}, {
	ID: "domino-fives", Title: msg.T("games.title.domino-fives"), Aliases: []string{"All Fives", "Muggins"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4}, params: []Param{endsParam},
	setup: func(o options) (game.Spec, error) { return domino.New(domino.Fives(o.Int(endsParam)), o.players), nil },
}, {
	ID: "domino-french", Title: msg.T("games.title.domino-french"), Aliases: []string{"Matador", "Матадор"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4, 5},
	setup: dominoSetup(domino.French()),
}}
