from .curves import learning_curves as learning_curves
from .evaluation import Evaluation as Evaluation
from .evaluation import evaluate as evaluate
from .labelling import label as label
from .method_names import METHODS as METHODS
from .store import describe_model as describe_model
from .tasks import classify_pairs as classify_pairs
from .tasks import train as train
