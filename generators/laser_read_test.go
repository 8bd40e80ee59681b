package generators

import (
	"slices"
	"testing"

	"github.com/boardpress/boardpress/generators/internal/wood/cuttest"
)

func cutKit(t testing.TB, product, flags string) *Kit {
	t.Helper()
	return buildKit(t, product, "laser=true seed=1 "+flags)
}

// cuttable returns the products that are not paper only.
func cuttable() []Product {
	return slices.DeleteFunc(Products(), func(p Product) bool { return p.row.PaperOnly })
}

// cutFiles returns the contents of the kit's file for each bed.
func cutFiles(t testing.TB, k *Kit, extension string) [][]byte {
	return kitFiles(t, k, "x"+extension)[:k.Sheets()]
}

func readBeds(t testing.TB, k *Kit) []cuttest.Element {
	var beds []cuttest.Element
	for _, file := range cutFiles(t, k, ".svg") {
		beds = append(beds, cuttest.Read(t, file))
	}
	return beds
}
