package layouts

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

func readBoard(root *node) (*Board, *FileError) {
	if root.shape != table {
		return nil, errorAt(root.line, msg.New("boardfile.not-board", msg.New("boardfile.afresh")))
	}
	b := &Board{Source: &Source{}}
	r := &reader{board: b, index: map[string]int{}}

	// A later version may have other keys, so its number is checked first.
	for i, key := range root.keys {
		if strings.EqualFold(key.word, "version") {
			r.version(root.items[i])
		}
	}
	f := r.fields(root, "version", "game", "title", "sites", "lines", "zones", "cells")
	b.Game = strings.ToLower(r.optional(f["game"].value, msg.New("boardfile.what.game"), maxTitle))
	b.Title = r.optional(f["title"].value, msg.New("boardfile.what.title"), maxTitle)
	b.Source.GameKey = cmp.Or(f["game"].key, root.line)
	b.Source.zonesKey = cmp.Or(f["zones"].key, f["lines"].key, root.line)

	r.readSites(f["sites"].value)
	r.readLines(f["lines"].value)
	r.readZones(f["zones"].value)
	r.readCells(f["cells"].value)
	return b, r.err
}

func (r *reader) version(n *node) {
	switch v, err := strconv.ParseFloat(n.word, 64); {
	case err == nil && v > version:
		r.fail(n.line, msg.New("boardfile.newer", msg.Quote(n.word), msg.Int(version)))
	case v != version:
		r.fail(n.line, msg.New("boardfile.not-version", msg.Quote(n.word), msg.Int(version)))
	}
}

func (r *reader) readSites(n *node) {
	example := msg.New("boardfile.like.sites")
	switch {
	case !r.expect(n, table, msg.New("boardfile.what.key", msg.Quote("sites")), example):
	case len(n.items) == 0:
		r.fail(n.line, msg.New("boardfile.no-sites", example))
	case len(n.items) > maxSites:
		r.fail(n.keys[maxSites].line, msg.New("boardfile.many-sites", msg.Int(len(n.items)), msg.Int(maxSites)))
	}
	b := r.board
	for i := 0; i < len(n.keys) && r.err == nil; i++ {
		name := r.name(n.keys[i], msg.New("boardfile.what.site-name"))
		if first, taken := r.index[name]; taken {
			r.fail(n.keys[i].line, msg.New("boardfile.site-twice", msg.Quote(name), msg.Int(b.Source.Sites[first])))
		}
		r.index[name] = i
		b.Sites = append(b.Sites, Site{Name: name, At: r.point(n.items[i], msg.New("boardfile.what.site", msg.Quote(name)))})
		b.Source.Sites = append(b.Source.Sites, n.keys[i].line)
	}
}

var lineExample = msg.New("boardfile.like.lines")

func (r *reader) readLines(n *node) {
	if r.expect(n, list, msg.New("boardfile.what.key", msg.Quote("lines")), lineExample) && len(n.items) > maxLines {
		r.fail(n.items[maxLines].line, msg.New("boardfile.many-lines", msg.Int(len(n.items)), msg.Int(maxLines)))
	}
	b, links := r.board, 0
	for i := 0; i < len(n.items) && r.err == nil; i++ {
		line := r.line(n.items[i])
		if links += len(line.Sites) - 1; links > maxLinks {
			r.fail(n.items[i].line, msg.New("boardfile.many-links", msg.Int(maxLinks)))
		}
		b.Lines, b.Source.Lines = append(b.Lines, line), append(b.Source.Lines, n.items[i].line)
	}
}

// line reads a table of a line's fields, or a bare list of its sites.
func (r *reader) line(n *node) Line {
	line, what := Line{Kind: Single}, msg.New("boardfile.what.line")
	if n.shape == list {
		line.Sites = r.sites(n, what)
	} else if r.expect(n, table, what, lineExample) {
		f := r.fields(n, "sites", "kind", "closed", "one-way", "centre")
		line.Sites = r.sites(f["sites"].value, what)
		line.Kind = cmp.Or(Kind(strings.ToLower(r.optional(f["kind"].value, msg.New("boardfile.what.kind"), maxName))), Single)
		line.Closed, line.OneWay = r.flag(f["closed"].value, "closed"), r.flag(f["one-way"].value, "one-way")
		if centre := f["centre"].value; centre.shape != nothing {
			line.Centre = new(r.point(centre, msg.New("boardfile.what.centre")))
		}
	}
	if last := len(line.Sites) - 1; last > 2 && line.Sites[0] == line.Sites[last] {
		line.Sites, line.Closed = line.Sites[:last], true
	}
	r.once(line.Sites, n.line, "boardfile.twice-in-line")
	switch {
	case len(line.Sites) < 2:
		r.fail(n.line, msg.New("boardfile.short-line", lineExample))
	case line.Closed && len(line.Sites) < 3:
		r.fail(n.line, msg.New("boardfile.short-loop"))
	}
	return line
}

func (r *reader) readZones(n *node) {
	if r.expect(n, table, msg.New("boardfile.what.key", msg.Quote("zones")), msg.New("boardfile.like.zones")) && len(n.keys) > maxZones {
		r.fail(n.keys[maxZones].line, msg.New("boardfile.many-zones", msg.Int(len(n.keys)), msg.Int(maxZones)))
	}
	b := r.board
	for i := 0; i < len(n.keys) && r.err == nil; i++ {
		at := n.keys[i].line
		zone := Zone{Name: strings.ToLower(r.name(n.keys[i], msg.New("boardfile.what.zone-name")))}
		if first := slices.IndexFunc(b.Zones, func(z Zone) bool { return z.Name == zone.Name }); first >= 0 {
			r.fail(at, msg.New("boardfile.zone-twice", msg.Quote(zone.Name), msg.Int(b.Source.Zones[first])))
		}
		zone.Sites = r.sites(n.items[i], msg.New("boardfile.what.zone", msg.Quote(zone.Name)))
		r.once(zone.Sites, at, "boardfile.twice-in-zone")
		b.Zones, b.Source.Zones = append(b.Zones, zone), append(b.Source.Zones, at)
	}
}

func (r *reader) readCells(n *node) {
	example := msg.Quote("a1: [[0, 0], [1, 0], [1, 1], [0, 1]]")
	if !r.expect(n, table, msg.New("boardfile.what.key", msg.Quote("cells")), example) || len(n.keys) == 0 {
		return
	}
	for i := 0; i < len(n.keys) && r.err == nil; i++ {
		site, corners := &r.board.Sites[r.site(n.keys[i])], n.items[i]
		switch {
		case site.Cell != nil:
			r.fail(n.keys[i].line, msg.New("boardfile.cell-twice", msg.Quote(site.Name)))
		case corners.shape != list || len(corners.items) < 3:
			r.fail(n.keys[i].line, msg.New("boardfile.few-corners", example))
		}
		for _, c := range corners.items {
			site.Cell = append(site.Cell, r.corner(c))
		}
	}
	if bare := slices.IndexFunc(r.board.Sites, func(s Site) bool { return s.Cell == nil }); bare >= 0 {
		r.fail(n.line, msg.New("boardfile.no-cell", msg.Quote(r.board.Sites[bare].Name)))
	}
}

// corner reads [x, y], or [x, y, cx, cy] for the end of an arc.
func (r *reader) corner(n *node) Corner {
	if n.shape != list || len(n.items) != 4 {
		return Corner{At: r.point(n, msg.New("boardfile.what.corner"))}
	}
	return Corner{Point{r.number(n.items[0]), r.number(n.items[1])}, &Point{r.number(n.items[2]), r.number(n.items[3])}}
}
