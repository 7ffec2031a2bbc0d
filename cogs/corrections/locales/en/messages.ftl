button-correct = Correct
button-current = { $number }/{ $maximum }: current value
button-maximum = { $number }/{ $number }: new maximum
