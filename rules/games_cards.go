package rules

import (
	"github.com/boardpress/boardpress/rules/internal/cards"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

var firstNineParam = Param{
	Name: "first-nine", Kind: ChoiceParam, Default: "hearts", Topic: PlayTopic,
	Label: msg.T("play.first-nine.label"),
	Help:  msg.T("play.first-nine.help"),
	Choices: []Choice{
		{Value: "hearts", Label: msg.T("play.first-nine.hearts")},
		{Value: "clubs", Label: msg.T("play.first-nine.clubs")},
	},
}

var cardGames = []Game{{
	ID: "nine", Title: msg.T("games.title.nine"), Aliases: []string{"Devyatka", "Nines"},
	Family: Cards, Provenance: Described, Players: []int{2, 3, 4, 6}, usualPlayers: 4, params: []Param{firstNineParam},
	playersNote: msg.New("games.players.nine"),
	setup: func(o options) (game.Spec, error) {
		if o.Text(firstNineParam) == "clubs" {
			return cards.Nine(o.players, cards.Clubs), nil
		}
		return cards.Nine(o.players, cards.Hearts), nil
	},
}, {
	ID: "stukalka", Title: msg.T("games.title.stukalka"), Aliases: []string{"Стуколка", "Stukolka"},
	Family: Cards, Provenance: Described, Players: []int{4, 5, 6, 7},
	setup: func(o options) (game.Spec, error) { return cards.Stukalka(o.players), nil },
}}
