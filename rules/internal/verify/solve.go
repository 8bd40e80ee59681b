package verify

import (
	"context"
	"math"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// checkEvery is the number of positions that a search visits between looks at
// its context.
const checkEvery = 4096

// ordinals are the values of best-play when a seat wins.
var ordinals = [...]string{"first", "second"}

// A Graph is every position that a game can reach, numbered breadth first
// from the start, which is 0.
type Graph[P comparable, M any] struct {
	Positions []P

	game   game.Game[P, M]
	index  *index[P]
	first  []int32 // position i's successors are next[first[i]:first[i+1]], in move order
	next   []int32
	parent []int32
}

// Explore lists a game's positions. It returns nil if there are more than
// budget, or if ctx ends first.
func Explore[P comparable, M any](ctx context.Context, g game.Game[P, M], budget int) *Graph[P, M] {
	return ExploreWithin(ctx, g, budget, math.MaxInt32)
}

// ExploreWithin is [Explore] with a limit on the moves between the positions
// too, since they are what takes the time on a dense board.
func ExploreWithin[P comparable, M any](ctx context.Context, g game.Game[P, M], budget, mostMoves int) *Graph[P, M] {
	return explore(ctx, g, g.Start(), budget, mostMoves)
}

func explore[P comparable, M any](ctx context.Context, g game.Game[P, M], from P, budget, mostMoves int) *Graph[P, M] {
	index := newIndex[P]()
	graph := &Graph[P, M]{game: g, index: index, Positions: []P{from}, first: []int32{0}, parent: []int32{-1}}
	index.number(nil, &from)
	var moves []M
	var p, q P
	for i := 0; i < len(graph.Positions); i++ {
		if len(graph.Positions) > budget || len(graph.next) > mostMoves || i%checkEvery == 0 && ctx.Err() != nil {
			return nil
		}
		p, moves = graph.Positions[i], moves[:0]
		if g.Turn(&p) != game.Over {
			moves = g.Moves(&p, moves)
		}
		for _, m := range moves {
			q = p
			g.Apply(&q, m)
			n := index.number(graph.Positions, &q)
			if int(n) == len(graph.Positions) {
				graph.Positions = append(graph.Positions, q)
				graph.parent = append(graph.parent, int32(i))
			}
			graph.next = append(graph.next, n)
		}
		graph.first = append(graph.first, int32(len(graph.next)))
	}
	return graph
}

// Successors returns the positions that follow position i, in move order.
func (g *Graph[P, M]) Successors(i int) []int32 { return g.next[g.first[i]:g.first[i+1]] }

// Shortest returns a shortest line of play to a position that satisfies goal.
func (g *Graph[P, M]) Shortest(goal func(p *P) bool) (line []string, ok bool) {
	for end := range g.Positions {
		if !goal(&g.Positions[end]) {
			continue
		}
		for i := int32(end); i != 0; i = g.parent[i] {
			from := int(g.parent[i])
			p := g.Positions[from]
			line = append(line, g.game.Notation(&p, g.game.Moves(&p, nil)[slices.Index(g.Successors(from), i)]))
		}
		slices.Reverse(line)
		return line, true
	}
	return nil, false
}

// Outcomes settles can-finish, and each-side-can-win for each side. Since the
// graph is whole, a result that it lacks is refuted.
func (g *Graph[P, M]) Outcomes(sides []game.Side) []game.Finding {
	over := func(p *P) bool { return g.game.Turn(p) == game.Over }
	all := msg.Int(len(g.Positions))

	findings := []game.Finding{game.Finding{Claim: game.CanFinish, Grade: game.Refuted}.Saying(msg.New("solved.no-end", all))}
	if line, ok := g.Shortest(over); ok {
		findings[0] = Finishes(g.game, line)
	}
	for i, side := range sides {
		seat := game.Seat(i)
		f := game.Finding{Claim: game.EachSideCanWin, Subject: side.Key, Grade: game.Refuted}.Saying(msg.New("solved.no-win", all, side.Name.Message()))
		won := func(p *P) bool { return over(p) && slices.Contains(game.Winners(g.game.Scores(p)), seat) }
		if line, ok := g.Shortest(won); ok {
			f = Wins(g.game, seat, side, line)
		}
		findings = append(findings, f)
	}
	return findings
}

// A Verdict is the result of a position under best play.
type Verdict struct {
	Winner game.Seat // Over for a draw, which includes endless play
	Moves  int32     // both sides' moves until a win, if the loser holds out longest
}

// Solve returns the verdict on every position of a game for two players with
// no chance. It works back from the finished games: a position is won once
// any move wins, and lost once every move loses.
func (g *Graph[P, M]) Solve() []Verdict {
	first, previous := g.predecessors()
	verdicts := make([]Verdict, len(g.Positions))
	open := make([]int32, len(g.Positions)) // moves not yet known to lose
	var queue []int32
	for i := range g.Positions {
		verdicts[i].Winner, open[i] = game.Over, g.first[i+1]-g.first[i]
		if open[i] > 0 {
			continue
		}
		if winners := game.Winners(g.game.Scores(&g.Positions[i])); winners != nil {
			verdicts[i].Winner = winners[0]
			queue = append(queue, int32(i))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		v := verdicts[queue[0]]
		for _, p := range previous[first[queue[0]]:first[queue[0]+1]] {
			if verdicts[p].Winner != game.Over {
				continue
			}
			if open[p]--; open[p] == 0 || g.game.Turn(&g.Positions[p]) == v.Winner {
				verdicts[p] = Verdict{v.Winner, v.Moves + 1}
				queue = append(queue, p)
			}
		}
	}
	return verdicts
}

// predecessors turns the edges round, in the same layout as first and next.
func (g *Graph[P, M]) predecessors() (first, previous []int32) {
	first = make([]int32, len(g.first))
	for _, n := range g.next {
		first[n+1]++
	}
	for i := range g.Positions {
		first[i+1] += first[i]
	}
	previous = make([]int32, len(g.next))
	free := slices.Clone(first)
	for i := range g.Positions {
		for _, n := range g.Successors(i) {
			previous[free[n]] = int32(i)
			free[n]++
		}
	}
	return first, previous
}

// BestPlay reports the verdict on the start of a solved game.
func (g *Graph[P, M]) BestPlay(start Verdict) game.Finding {
	result := msg.New("solved.draw")
	if start.Winner != game.Over {
		result = msg.New("solved.win-by."+ordinals[start.Winner], msg.Int(start.Moves))
	}
	return Solved(start.Winner, msg.New("solved.all", msg.Int(len(g.Positions)), result))
}

// Solved reports best-play as proved. The winner of a draw is [game.Over].
func Solved(winner game.Seat, proof msg.Message) game.Finding {
	word := "draw"
	if winner != game.Over {
		word = ordinals[winner]
	}
	return game.Finding{Claim: game.BestPlay, Grade: game.Proved, Value: game.Value{Word: word}}.Saying(proof)
}

// Unsolved reports that the search for best-play ran out of budget.
func Unsolved() game.Finding {
	return game.Finding{Claim: game.BestPlay, Grade: game.Unknown}.Saying(msg.New("solved.too-large"))
}
