hidden_lamp: light.secret_here
