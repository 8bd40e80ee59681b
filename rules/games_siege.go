package rules

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/siege"
	"github.com/boardpress/boardpress/templates/msg"
)

var siegeGames = []Game{{
	ID: "siege", Title: msg.T("games.title.siege"), Aliases: []string{"Asalto", "Assault", "Осада"},
	Family: Points, Provenance: Traditional, Players: []int{2},
	needs: siege.Needs,
	board: func(options) (*layouts.Board, error) { return siege.Board(), nil },
	setup: func(o options) (game.Spec, error) { return siege.New(o.board), nil },
}}
