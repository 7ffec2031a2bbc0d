### The field as the tracker tells it, and the words in its picture.

field-heading = 📏 Positions ({ $unit })
field-span = { $low } to { $high }
field-terrain = 🗺️ { $stretches }
field-moves = 👣 { $name }: move { $move }
field-charges = 👣 { $name }: move { $move }, charge { $charge }
field-rough = rough ground
field-water = water
field-landmark = landmark
field-hidden = hidden
field-fallen = down
field-move = move
field-charge = charge
field-contact = contact
