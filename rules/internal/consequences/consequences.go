// Package consequences is the game of folded stories.
//
// Players answer ten questions in turn on a strip of paper, each folding their
// answer out of sight, and the story is then read aloud. Every player starts a
// strip of their own (our addition). Nobody wins, so there is no engine.
package consequences

import (
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

var questions = []string{"who", "where", "when", "why", "with-whom", "how-many", "wearing", "doing", "about", "what-for"}

// New sets the game up. Its start is an empty group for each question, in order.
func New(players int) game.Spec {
	strip := &game.Scene{}
	for _, q := range questions {
		strip.Groups = append(strip.Groups, game.Group{Key: "question", Name: msg.T("games.question." + q)})
	}
	return game.Spec{Sides: game.Players(players), Start: strip, Facts: []game.Fact{{Name: "questions", Value: len(questions)}}}
}
