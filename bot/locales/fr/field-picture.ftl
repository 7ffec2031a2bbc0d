### Le terrain tel que le suivi le décrit, et les mots de son image.

field-heading = 📏 Positions ({ $unit })
field-span = { $low } à { $high }
field-terrain = 🗺️ { $stretches }
field-moves = 👣 { $name } : déplacement de { $move }
field-charges = 👣 { $name } : déplacement de { $move }, charge de { $charge }
field-rough = terrain difficile
field-water = eau
field-landmark = repère
field-hidden = caché
field-fallen = tombé
field-move = déplacement
field-charge = charge
field-contact = contact
