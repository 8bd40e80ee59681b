package web

import (
	"context"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/generators"
)

// These bound the memory that the cache takes. The newest kit is kept whatever
// its size, so that its previews are quick.
const keptKits, keptSheets = 20, 160

// A kitCache keeps the latest kits, since each sheet of a preview is a request
// of its own.
type kitCache struct {
	mu     sync.Mutex
	recent []keptKit // the newest last
}

type keptKit struct {
	key string
	kit *generators.Kit
}

func (o *draft) key() string { return o.product.ID + "?" + o.query().Encode() }

func (c *kitCache) get(o *draft) *generators.Kit {
	key := o.key()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, kept := range c.recent {
		if kept.key == key {
			return kept.kit
		}
	}
	return nil
}

func (c *kitCache) put(o *draft, k *generators.Kit) {
	key := o.key()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent = append(c.recent, keptKit{key, k})
	for sheets, i := k.Sheets(), len(c.recent)-2; i >= 0; i-- {
		if sheets += c.recent[i].kit.Sheets(); sheets > keptSheets || len(c.recent)-i > keptKits {
			c.recent = slices.Delete(c.recent, 0, i+1)
			return
		}
	}
}

// kit returns the kit of an order, from the cache if it is there.
func (s *Server) kit(ctx context.Context, o *draft) (k *generators.Kit, err error) {
	if k = s.kits.get(o); k != nil {
		return k, nil
	}
	err = s.work(ctx, func() error {
		if k = s.kits.get(o); k != nil {
			return nil // it was made while this request waited
		}
		k, err = generators.Build(ctx, o.product.ID, o.settings...)
		if err == nil && len(k.Settings) == len(o.settings) { // a kit that drew its seed is never asked for twice
			s.kits.put(o, k)
		}
		return err
	})
	return k, err
}
