# Home Assistant serves voluptuous from probatio at run time.
from probatio import *
