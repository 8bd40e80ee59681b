package rules

import (
	"github.com/boardpress/boardpress/rules/internal/fifteen"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/puzzles"
	"github.com/boardpress/boardpress/templates/msg"
)

var puzzleGames = []Game{
	{
		ID: "star-34", Title: msg.T("games.title.star-34"), Aliases: []string{"Magic star", "Magic octagram", "Магическая звезда"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		needs: puzzles.StarNeeds,
		setup: func(options) (game.Spec, error) { return puzzles.Star(), nil },
	},
	{
		ID: "fifteen", Title: msg.T("games.title.fifteen"), Aliases: []string{"15", "15 puzzle", "Fifteen puzzle", "Пятнашки"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote, params: []Param{arrangementParam},
		setup: func(o options) (game.Spec, error) {
			if !o.Has(arrangementParam) {
				return fifteen.New(), nil
			}
			s, err := fifteen.From(o.Text(arrangementParam))
			if err != nil {
				return s, Refusal(arrangementParam.Name, msg.Of(err))
			}
			return s, nil
		},
	},
	{
		ID: "ten-coins", Title: msg.T("games.title.ten-coins"), Aliases: []string{"Five rows of four", "Десять монет", "Монеты в пять рядов"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		setup: func(options) (game.Spec, error) { return puzzles.Coins(), nil },
	},
	{
		ID: "nine-matches", Title: msg.T("games.title.nine-matches"), Aliases: []string{"Девять спичек", "Сотня из девяти спичек"},
		Family: Puzzles, Provenance: Described, Players: []int{1}, playersNote: raceNote,
		setup: func(options) (game.Spec, error) { return puzzles.Matches(), nil },
	},
}

var raceNote = msg.New("games.players.puzzle")

var arrangementParam = Param{
	Name: "position", Kind: TextParam, Max: 200, Topic: PlayTopic, only: VerifyCommand,
	Label: msg.T("play.position.label"),
	Help:  msg.T("play.position.help"),
}
