package game

import (
	"strings"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/templates/msg"
)

// Fault returns a fault of some of a board's sites, or of the whole board.
func Fault(sites []int, words msg.Message) layouts.Fault {
	return layouts.Fault{Sites: sites}.Saying(words)
}

// Faults returns [Fault] in a list of its own.
func Faults(sites []int, words msg.Message) []layouts.Fault {
	return []layouts.Fault{Fault(sites, words)}
}

// ZoneFault returns a fault that is mended where a zone is written.
func ZoneFault(zone string, sites []int, words msg.Message) layouts.Fault {
	return layouts.Fault{Zone: zone, Sites: sites}.Saying(words)
}

// LineFault returns a fault of one of a board's lines. The message with the id
// takes the line's name.
func LineFault(b *layouts.Board, line int, id string) layouts.Fault {
	sites := b.Lines[line].Sites
	f := Fault(sites, msg.New(id, msg.Raw(strings.Join(b.Names(sites...), "-"))))
	if b.Source != nil {
		f.Line = b.Source.Lines[line]
	}
	return f
}

// Names lists sites for a message.
func Names(b *layouts.Board, sites ...int) msg.Message {
	return msg.Raw(strings.Join(b.Names(sites...), ", "))
}

// SizeFaults returns the fault of a board with more sites than a game takes.
func SizeFaults(b *layouts.Board, most int) []layouts.Fault {
	var extra []int
	for site := most; site < len(b.Sites); site++ {
		extra = append(extra, site)
	}
	if extra == nil {
		return nil
	}
	return Faults(extra, msg.New("fault.too-many", msg.Int(len(b.Sites)), msg.Int(most), msg.Int(len(extra)), Names(b, most)))
}

// PlainBoardFaults returns the reasons why a board does not suit a game that
// keeps its pieces in a [SiteSet] and has no one-way lines.
func PlainBoardFaults(b *layouts.Board) []layouts.Fault {
	if faults := SizeFaults(b, MaxSetSites); faults != nil {
		return faults
	}
	var faults []layouts.Fault
	for i, line := range b.Lines {
		if line.OneWay {
			faults = append(faults, LineFault(b, i, "fault.one-way"))
		}
	}
	return faults
}
