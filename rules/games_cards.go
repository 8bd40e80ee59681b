package rules

import (
	"github.com/boardpress/boardpress/rules/internal/cards"
	"github.com/boardpress/boardpress/rules/internal/game"
)

var firstNineParam = Param{
	Name: "first-nine", Kind: ChoiceParam, Default: "hearts", Topic: PlayTopic,
	Label: Text{EN: "First nine", RU: "Первая девятка"},
	Help:  Text{EN: "the suit of the nine that opens the game", RU: "масть девятки, с которой начинают"},
	Choices: []Choice{
		{Value: "hearts", Label: Text{EN: "Hearts", RU: "Червы"}},
		{Value: "clubs", Label: Text{EN: "Clubs", RU: "Трефы"}},
	},
}

var cardGames = []Game{{
	ID: "nine", Title: Text{EN: "Nine", RU: "Девятка"}, Aliases: []string{"Devyatka", "Nines"},
	Family: Cards, Provenance: Described, Players: []int{2, 3, 4, 6}, usualPlayers: 4, params: []Param{firstNineParam},
	playersNote: "the 36 cards must be shared equally, among six players at most",
	setup: func(o options) (game.Spec, error) {
		if o.Text(firstNineParam) == "clubs" {
			return cards.Nine(o.players, cards.Clubs), nil
		}
		return cards.Nine(o.players, cards.Hearts), nil
	},
}, {
	ID: "stukalka", Title: Text{EN: "Stukalka", RU: "Стукалка"}, Aliases: []string{"Стуколка", "Stukolka"},
	Family: Cards, Provenance: Described, Players: []int{4, 5, 6, 7},
	setup: func(o options) (game.Spec, error) { return cards.Stukalka(o.players), nil },
}}
