package race

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Each colour of Three Petals has these zones, after its name.
const (
	entryZone = "-entry"
	turnZone  = "-turn"
	pathZone  = "-path"
	homeZone  = "-home"
)

// PetalsNeeds returns the zones that the rules of Three Petals need. A colour
// may do without a path.
func PetalsNeeds() []game.Need {
	var needs []game.Need
	for _, c := range colours[:gardeners] {
		colour, who := c.String(), game.Who(c.String())
		needs = append(needs,
			game.Need{Zone: colour + entryZone, Single: true, Use: msg.New("fault.petals.entry", who)},
			game.Need{Zone: colour + turnZone, Single: true, Use: msg.New("fault.petals.turn", who)},
			game.Need{Zone: colour + homeZone, Use: msg.New("fault.petals.home", who)})
	}
	return needs
}

// A garden is a board of Three Petals while its routes are traced.
type garden struct {
	*survey
	owner  []string // the colour whose path or home a site is in, if any
	onward [][]int  // along one-way lines
}

// findRoutes fills in each colour's route, or returns why it cannot.
func (g *petals) findRoutes() []layouts.Fault {
	b := g.board
	s := garden{survey: newSurvey(b), owner: make([]string, len(b.Sites)), onward: make([][]int, len(b.Sites))}
	for _, side := range g.sides {
		s.claim(side.Key)
	}
	for _, l := range b.Links() {
		if b.Lines[l.Line].OneWay {
			s.onward[l.From] = append(s.onward[l.From], l.To)
		}
	}
	for i, line := range b.Lines {
		home := b.Zone(s.owner[line.Sites[0]] + homeZone)
		if !line.OneWay && slices.ContainsFunc(line.Sites, func(site int) bool { return !slices.Contains(home, site) }) {
			s.lineFault(i, "fault.petals.two-way")
		}
	}
	for seat := 0; seat < gardeners && s.faults == nil; seat++ {
		g.routes[seat] = append([]int{none}, s.trace(g.sides[seat].Key)...)
	}
	if used := slices.Concat(g.routes[:]...); s.faults == nil {
		s.unused(func(site int) bool {
			return slices.Contains(used, site) || slices.Contains(b.Zone(s.owner[site]+homeZone), site)
		})
	}
	return s.faults
}

// claim marks the sites that are a colour's alone.
func (s garden) claim(colour string) {
	for _, site := range slices.Concat(s.board.Zone(colour+pathZone), s.board.Zone(colour+homeZone)) {
		if s.owner[site] != "" {
			s.fault([]int{site}, msg.New("fault.petals.shared", s.names(site)))
		}
		s.owner[site] = colour
	}
}

// trace follows a colour from its entry to its home.
func (s garden) trace(colour string) []int {
	route, who := []int{s.board.Zone(colour + entryZone)[0]}, game.Who(colour)
	turnOff, home := s.board.Zone(colour + turnZone)[0], s.board.Zone(colour+homeZone)
	if s.owner[route[0]] != "" {
		s.fault(route, msg.New("fault.petals.private-entry", who, s.names(route...)))
		return nil
	}
	lane := "" // the owner of the sites that the colour may step on
	for at := route[0]; !slices.Contains(home, at); at = route[len(route)-1] {
		if at == turnOff {
			lane = colour
		}
		next := slices.DeleteFunc(slices.Clone(s.onward[at]), func(site int) bool { return s.owner[site] != lane })
		switch {
		case len(next) == 0 && lane != "":
			s.fault([]int{at}, msg.New("fault.petals.no-way-home", who, s.names(at), msg.Quote(colour+pathZone), msg.Quote(colour+homeZone)))
		case len(next) == 0:
			s.fault([]int{at}, msg.New("fault.petals.dead-end", s.names(at), who))
		case len(next) > 1:
			s.fault(append([]int{at}, next...), msg.New("fault.petals.fork", s.names(at), s.names(next...)))
		case slices.Contains(route, next[0]):
			loop := route[slices.Index(route, next[0]):]
			s.fault(loop, msg.New("fault.petals.loop", who, s.names(loop...)))
		default:
			route = append(route, next[0])
			continue
		}
		return nil
	}
	return route
}
