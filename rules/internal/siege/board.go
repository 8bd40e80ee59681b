package siege

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	fortressZone  = "fortress"
	attackersZone = "attackers"
)

// Needs are the zones that the rules read.
var Needs = []game.Need{
	{Zone: fortressZone, Use: msg.New("fault.siege.fortress")},
	{Zone: attackersZone, Use: msg.New("fault.siege.attackers")},
}

// Board returns the traditional cross of 33 points, with the fortress at the
// top. Ranks and files are double lines, and diagonals are single.
func Board() *layouts.Board {
	b := &layouts.Board{Game: "siege"}
	index := map[[2]int]int{}
	var fortress, attackers []int
	for y := range 7 {
		for x := range 7 {
			inFile, inRank := x >= 2 && x <= 4, y >= 2 && y <= 4
			switch site := len(b.Sites); {
			case inFile && y >= 4:
				fortress = append(fortress, site)
			case inFile || inRank:
				attackers = append(attackers, site)
			default:
				continue
			}
			index[[2]int{x, y}] = len(b.Sites)
			b.Sites = append(b.Sites, layouts.Site{Name: fmt.Sprintf("%c%d", 'a'+x, y+1), At: layouts.Point{X: float64(x), Y: float64(y)}})
		}
	}
	b.Zones = []layouts.Zone{{Name: fortressZone, Sites: fortress}, {Name: attackersZone, Sites: attackers}}

	run := func(kind layouts.Kind, x, y, dx, dy, length int) {
		line := layouts.Line{Kind: kind}
		for i := range length {
			if site, ok := index[[2]int{x + i*dx, y + i*dy}]; ok {
				line.Sites = append(line.Sites, site)
			}
		}
		b.Lines = append(b.Lines, line)
	}
	for i := range 7 {
		run(layouts.Double, 0, i, 1, 0, 7)
		run(layouts.Double, i, 0, 0, 1, 7)
	}
	// The diagonals through d2, b4, d4, f4 and d6.
	run(layouts.Single, 2, 0, 1, 1, 5)
	run(layouts.Single, 2, 2, 1, 1, 3)
	run(layouts.Single, 0, 2, 1, 1, 5)
	run(layouts.Single, 4, 0, -1, 1, 5)
	run(layouts.Single, 4, 2, -1, 1, 3)
	run(layouts.Single, 6, 2, -1, 1, 5)
	return b
}

// faults returns the reasons why siege cannot be played on a board.
func faults(b *layouts.Board) []layouts.Fault {
	if faults := game.SizeFaults(b, game.MaxSetSites); faults != nil {
		return faults
	}
	fortress, attackers := b.Zone(fortressZone), b.Zone(attackersZone)
	shared := slices.DeleteFunc(slices.Clone(fortress), func(s int) bool { return !slices.Contains(attackers, s) })
	switch {
	case len(fortress) <= defenders:
		return game.Faults(fortress, msg.New("fault.siege.small-fortress", msg.Quote(fortressZone), msg.Int(defenders+1)))
	case len(attackers) < len(fortress):
		return game.Faults(attackers, msg.New("fault.siege.few-attackers", msg.Quote(attackersZone), msg.Int(len(fortress))))
	case len(shared) > 0:
		return game.Faults(shared, msg.New("fault.siege.shared", game.Names(b, shared...)))
	}
	steps := layouts.Steps(advances(b), attackers...)
	if shut := slices.DeleteFunc(slices.Clone(fortress), func(s int) bool { return steps[s] >= 0 }); len(shut) > 0 {
		return game.Faults(shut, msg.New("fault.siege.shut", game.Names(b, shut...)))
	}
	return nil
}

// advances returns the steps that an attacker may take from each site: along
// double lines, and never downwards.
func advances(b *layouts.Board) [][]int {
	steps, higher := b.Neighbours(layouts.Double), above(b)
	for from := range steps {
		steps[from] = slices.DeleteFunc(steps[from], func(to int) bool { return higher[to].Has(from) })
	}
	return steps
}

// above returns the sites that lie higher than each.
func above(b *layouts.Board) []game.SiteSet {
	const level = 1e-6
	higher := make([]game.SiteSet, len(b.Sites))
	for low := range b.Sites {
		for high := range b.Sites {
			if b.Sites[low].At.Y < b.Sites[high].At.Y-level {
				higher[low] |= game.SetOf(high)
			}
		}
	}
	return higher
}
