package rules

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/agon"
	"github.com/boardpress/boardpress/rules/internal/barbican"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/ringo"
	"github.com/boardpress/boardpress/templates/msg"
)

var ringGames = []Game{{
	ID: "ringo", Title: msg.T("games.title.ringo"),
	Family: Points, Provenance: Traditional, Players: []int{2},
	needs: ringo.Needs,
	setup: func(options) (game.Spec, error) { return ringo.New(), nil },
}, {
	ID: "agon", Title: msg.T("games.title.agon"), Aliases: []string{"Queen's Guard", "Royal Guards"},
	Family: Points, Provenance: Traditional, Players: []int{2},
	needs: agon.Needs,
	setup: func(options) (game.Spec, error) { return agon.New(), nil },
}, {
	ID: "barbican", Title: msg.T("games.title.barbican"), Aliases: []string{"Barbacan"},
	Family: Points, Provenance: Reconstructed, Players: []int{2, 3, 4, 5, 6},
	needs: barbican.Needs,
	board: func(options) (*layouts.Board, error) { return layouts.Builtin("barbican") },
	setup: func(o options) (game.Spec, error) { return barbican.New(o.board, o.players), nil },
}}
