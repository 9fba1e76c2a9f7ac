from .annotation import annotate as annotate
from .detector import Detector as Detector
from .detector import mark as mark
from .estimator import LightVerbClassifier as LightVerbClassifier
from .evaluation import evaluate as evaluate
from .training import train as train
