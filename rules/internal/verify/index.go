package verify

import "hash/maphash"

// An index finds a position's number in a list. A map would hold a second copy
// of every position, and that is most of a large search's memory.
type index[P comparable] struct {
	seed  maphash.Seed
	slots []slot // open addressing; a power of two, and at most half full
}

type slot struct {
	hash  uint32
	after int32 // the position's number plus one; 0 in an empty slot
}

func newIndex[P comparable]() *index[P] {
	return &index[P]{seed: maphash.MakeSeed(), slots: make([]slot, 64)}
}

// number returns where p is in list. If it is not there, that is the length of
// the list, and the caller must append it.
func (x *index[P]) number(list []P, p *P) int32 {
	if 2*len(list) >= len(x.slots) {
		x.grow()
	}
	s, hash := x.slot(list, p)
	if s.after == 0 {
		*s = slot{hash, int32(len(list) + 1)}
	}
	return s.after - 1
}

// find returns where p is in list, if it is there.
func (x *index[P]) find(list []P, p *P) (at int, ok bool) {
	s, _ := x.slot(list, p)
	return int(s.after - 1), s.after != 0
}

// slot returns the slot that holds p, or else the empty one that would.
func (x *index[P]) slot(list []P, p *P) (*slot, uint32) {
	hash, mask := uint32(maphash.Comparable(x.seed, *p)), uint32(len(x.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		if s := &x.slots[i]; s.after == 0 || s.hash == hash && list[s.after-1] == *p {
			return s, hash
		}
	}
}

func (x *index[P]) grow() {
	old := x.slots
	x.slots = make([]slot, 2*len(old))
	mask := uint32(len(x.slots) - 1)
	for _, s := range old {
		if s.after == 0 {
			continue
		}
		i := s.hash & mask
		for x.slots[i].after != 0 {
			i = (i + 1) & mask
		}
		x.slots[i] = s
	}
}
