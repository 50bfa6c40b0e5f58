pause:
  sequence: [{delay: 1}]
