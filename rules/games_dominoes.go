package rules

import (
	"github.com/boardpress/boardpress/rules/internal/domino"
	"github.com/boardpress/boardpress/rules/internal/game"
)

var endsParam = Param{
	Name: "ends", Kind: ChoiceParam, Default: "2", Topic: PlayTopic, Common: true,
	Label:   Text{EN: "Ends", RU: "Концов"},
	Help:    Text{EN: "how many ends the chain of dominoes has", RU: "сколько концов у цепочки домино"},
	Choices: []Choice{{Value: "2"}, {Value: "4"}},
}

func dominoSetup(v domino.Variant) func(options) (game.Spec, error) {
	return func(o options) (game.Spec, error) { return domino.New(v, o.players), nil }
}

var dominoGames = []Game{{
	ID: "dominoes", Title: Text{EN: "Dominoes", RU: "Домино"}, Aliases: []string{"Domino", "Draw dominoes"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	playersNote: "domino-blitz takes up to eight",
	setup:       dominoSetup(domino.Draw()),
}, {
	ID: "domino-goat", Title: Text{EN: "Goat", RU: "Козёл"}, Aliases: []string{"Kozel", "Kozyol", "Доминошный козёл"},
	Family: Dominoes, Provenance: Described, Players: []int{4},
	playersNote: "it is played by two pairs",
	setup:       dominoSetup(domino.Goat()),
}, {
	ID: "domino-blitz", Title: Text{EN: "Blitz", RU: "Блиц"},
	Family: Dominoes, Provenance: Described, Players: []int{4, 5, 6, 7, 8},
	playersNote: "its rules share the 28 tiles among four to eight players",
	setup:       dominoSetup(domino.Blitz()),
}, {
	ID: "domino-bergen", Title: Text{EN: "Bergen", RU: "Берген"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	setup: dominoSetup(domino.Bergen()),
}, {
	ID: "domino-sevastopol", Title: Text{EN: "Sevastopol", RU: "Севастопольская партия"}, Aliases: []string{"Sebastopol", "Севастополь"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4},
	setup: dominoSetup(domino.Sevastopol()),
}, {
	ID: "domino-fives", Title: Text{EN: "Fives", RU: "Ставлю пять!"}, Aliases: []string{"All Fives", "Muggins"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4}, params: []Param{endsParam},
	setup: func(o options) (game.Spec, error) { return domino.New(domino.Fives(o.Int(endsParam)), o.players), nil },
}, {
	ID: "domino-french", Title: Text{EN: "French Dominoes", RU: "Французская партия"}, Aliases: []string{"Matador", "Матадор"},
	Family: Dominoes, Provenance: Described, Players: []int{2, 3, 4, 5},
	setup: dominoSetup(domino.French()),
}}
