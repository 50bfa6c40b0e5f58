name: brAIn
url: https://example.com/brain
