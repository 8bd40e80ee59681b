package rules

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/agon"
	"github.com/boardpress/boardpress/rules/internal/barbican"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/ringo"
)

var ringGames = []Game{{
	ID: "ringo", Title: Text{EN: "Ringo", RU: "Ринго"},
	Family: Points, Provenance: Traditional, Players: []int{2},
	setup: func(options) (game.Spec, error) { return ringo.New(), nil },
}, {
	ID: "agon", Title: Text{EN: "Agon", RU: "Агон"}, Aliases: []string{"Queen's Guard", "Royal Guards"},
	Family: Points, Provenance: Traditional, Players: []int{2},
	setup: func(options) (game.Spec, error) { return agon.New(), nil },
}, {
	ID: "barbican", Title: Text{EN: "Barbican", RU: "Барбакан"}, Aliases: []string{"Barbacan"},
	Family: Points, Provenance: Reconstructed, Players: []int{2, 3, 4, 5, 6},
	board: func(options) (*layouts.Board, error) { return layouts.Builtin("barbican") },
	setup: func(o options) (game.Spec, error) { return barbican.New(o.board, o.players), nil },
}}
