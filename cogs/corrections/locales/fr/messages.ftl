button-correct = Corriger
button-current = { $number }/{ $maximum } : valeur actuelle
button-maximum = { $number }/{ $number } : nouveau maximum
