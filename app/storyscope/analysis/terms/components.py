"""Groups joined by links. Apart from `forms`, which a process that reads no text imports too."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from storyscope.model.arrays import Ints, firsts


def representatives(preference: Ints, left: Ints, right: Ints) -> Ints:
    """For each item, the member of its connected component that comes first in `preference`."""
    graph = sparse.coo_array((np.ones(len(left)), (left, right)), shape=(len(preference),) * 2)
    group = connected_components(graph, directed=False)[1]
    order = preference[np.argsort(group[preference], kind="stable")]
    chosen: Ints = order[firsts(group[order])][group]
    return chosen
